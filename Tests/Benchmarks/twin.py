"""floor.c's screen in Textual. With --pilot, prints how many keys a second Pilot presses."""

import asyncio
import sys
import time
from typing import ClassVar

from textual.app import App, ComposeResult
from textual.binding import BindingType
from textual.screen import Screen
from textual.widgets import OptionList, Static

PILOT_KEYS = 40


class ListScreen(Screen[None]):
    def __init__(self, heading: str, items: list[str]) -> None:
        super().__init__()
        self.heading = heading
        self.items = items

    def compose(self) -> ComposeResult:
        yield Static("[reverse] Main [/] Search  Library  Settings")
        yield Static(self.heading, id="heading")
        yield OptionList(*self.items)
        yield Static("Up/Down move  Enter open  Esc back  q quit")

    def on_option_list_option_selected(self) -> None:
        self.app.push_screen(ListScreen("Detail", ["Red", "Green", "Blue", "Yellow", "Purple"]))


class Twin(App[None]):
    CSS = """
    #heading { text-align: center; text-style: bold; }
    OptionList { height: 1fr; border: solid white; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [("escape", "back"), ("q", "quit")]

    def get_default_screen(self) -> Screen[None]:
        return ListScreen("Home", ["Alpha", "Bravo", "Charlie", "Delta", "Echo"])


async def pilot_rate() -> float:
    async with Twin().run_test(size=(80, 24)) as pilot:
        start = time.perf_counter()
        await pilot.press(*["down", "up"] * (PILOT_KEYS // 2))
        return PILOT_KEYS / (time.perf_counter() - start)


if __name__ == "__main__":
    if sys.argv[1:] == ["--pilot"]:
        print(asyncio.run(pilot_rate()))
    else:
        Twin().run()
