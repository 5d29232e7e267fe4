#!/usr/bin/env python3
from clarifications.cli import main

if __name__ == "__main__":
    main()
