"""Every write of a reporter or a moderator. Each of a moderator leaves an audit entry."""
