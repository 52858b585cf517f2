"""The three themes of fracas. Textual's own may be chosen too."""

from textual.theme import Theme

# The terminal's own sixteen colours, which suit it whether it is light or dark.
TERMINAL = Theme(
    name="terminal",
    ansi=True,
    primary="ansi_cyan",
    secondary="ansi_blue",
    accent="ansi_magenta",
    success="ansi_green",
    warning="ansi_yellow",
    error="ansi_red",
    foreground="ansi_default",
    background="ansi_default",
    surface="ansi_default",
    panel="ansi_default",
    boost="ansi_default",
    variables={
        "ansi-background": "ansi_default",
        "ansi-foreground": "ansi_default",
        "border": "ansi_magenta",
        "border-blurred": "ansi_bright_black",
        "block-cursor-foreground": "ansi_default",
        "block-cursor-background": "ansi_default",
        "block-cursor-text-style": "reverse",
        "block-cursor-blurred-text-style": "reverse",
        "input-cursor-foreground": "ansi_default",
        "input-cursor-background": "ansi_default",
        "input-cursor-text-style": "reverse",
        "input-selection-background": "ansi_blue",
        "input-selection-foreground": "ansi_bright_white",
    },
)
DARK = Theme(
    name="dark",
    primary="#45b5d0",
    secondary="#6f8fe8",
    accent="#c07cf5",
    success="#62b858",
    warning="#dcae34",
    error="#f2564c",
    foreground="#dcdcd4",
    background="#17181c",
    surface="#1f2127",
    panel="#2a2d36",
    variables={"border": "#9a6cc0"},
)
LIGHT = Theme(
    name="light",
    dark=False,
    primary="#0090b5",
    secondary="#3f66d6",
    accent="#a03ce8",
    success="#2aa233",
    warning="#d08400",
    error="#f02b22",
    foreground="#202020",
    background="#fbfaf5",
    surface="#f0eee6",
    panel="#e4e1d6",
    variables={"border": "#7a2bb5"},
)
OWN_THEMES = (TERMINAL, DARK, LIGHT)
