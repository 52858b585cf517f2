"""Starting a process that works for the screen: the forecast's, or that of the players' page."""

import os
import subprocess
import sys


def spawn(module: str, niceness: int) -> subprocess.Popen[bytes]:
    """It yields to the screen, never writes to the terminal, and must end when its input does."""
    # -P keeps a folder of the GM's that happens to be named `app` from being imported.
    child = subprocess.Popen(
        [sys.executable, "-P", "-m", module],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        process_group=0,
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
    )
    if sys.platform != "win32":
        os.setpriority(os.PRIO_PROCESS, child.pid, os.getpriority(os.PRIO_PROCESS, 0) + niceness)
    return child
