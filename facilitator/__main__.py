"""`python -m facilitator`, which is how run.py starts it."""

from facilitator.cli import main

if __name__ == "__main__":
    main()
