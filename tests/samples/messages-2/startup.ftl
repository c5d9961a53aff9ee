## When the window does not open

# $report is start-details or crash-log, below.
start-no-display =
    Anywoli cannot start, because it found no screen to open its window on.

    { $system ->
        [linux] Start it from the desktop. Over SSH, connect with “ssh -X”. With no screen at all, use anywoli-cli.
       *[other] Sign in at the computer’s own screen, and start it there.
    }

    { $report }
start-no-graphics =
    Anywoli cannot start, because it cannot draw with this computer’s graphics.

    { $system ->
        [linux] It needs OpenGL 2 or later. Ask whoever looks after the computer to install Mesa. On Debian or Ubuntu: sudo apt install libgl1 libegl1 libgl1-mesa-dri
        [windows] It needs OpenGL 2 or Direct3D 12. Ask whoever looks after the computer to install its graphics driver, from Windows Update or from its maker.
       *[other] It needs OpenGL 2 or later. Ask whoever looks after the computer to update its system.
    }

    { $report }
start-no-library =
    Anywoli cannot start, because this computer lacks a library called { $name }.

    Ask whoever looks after the computer to install it. On Debian or Ubuntu: sudo apt install { $package }
start-details = Details: { $details }

## When it does not last

crash =
    Sorry, Anywoli has stopped because of a fault of its own.

    Every move is saved as it is played. Start Anywoli again to go on with your game.

    { $report }
crash-cut-off =
    Anywoli has stopped, because it could no longer draw on the screen.

    Every move is saved as it is played. Start Anywoli again to go on with your game.

    { $report }
crash-part = Sorry, a part of Anywoli has stopped. Close Anywoli and start it again. { $report }
crash-log = What went wrong is written in { $path }
