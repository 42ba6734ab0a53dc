"""The parts that both games use."""
