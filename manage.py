#!/usr/bin/env python
from ivgweb.cli import main

if __name__ == "__main__":
    main()
