import sys

from blackjack_qt.cli import main

sys.exit(main())
