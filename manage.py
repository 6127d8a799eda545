#!/usr/bin/env python3
from chargen_site.cli import main

if __name__ == "__main__":
    main()
