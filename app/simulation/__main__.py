"""How the forecaster starts a worker."""

import gc

if __name__ == "__main__":
    gc.disable()  # imports make little garbage

    from app.simulation.worker import main

    main()
