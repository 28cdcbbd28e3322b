import sys

from scenec.cli.main import main

sys.exit(main())
