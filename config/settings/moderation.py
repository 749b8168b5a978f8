"""What an operator decides about who may play and write."""
