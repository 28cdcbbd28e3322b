import sys

from scenec.apps.cli.main import main

sys.exit(main())
