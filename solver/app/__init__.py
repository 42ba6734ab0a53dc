"""Every screen, as a state, moves and a pure view, and the loop that runs them. No browser is needed."""
