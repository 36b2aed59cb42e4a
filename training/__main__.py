"""python -m training FOLDER... [--language FOLDER] [--output FILE] [--work FOLDER]"""

import sys

if __name__ == "__main__":
    try:
        from training.run import main

        sys.exit(main())
    except ModuleNotFoundError as error:
        sys.exit(f'{error}. To get what training needs, run: pip install -e ".[training]"')
