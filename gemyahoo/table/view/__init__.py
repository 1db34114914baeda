"""The parts from which each game draws its windows."""
