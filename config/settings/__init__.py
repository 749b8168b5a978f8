"""`local` needs no configuration; `production` refuses to start without it."""
