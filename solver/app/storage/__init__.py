"""What is stored: the formats, their one codec, and the storage that holds them."""
