"""From a scenario file to a validated start state.

`loading` calls these stages in order, each once. A stage imports only earlier ones.

1. `finding`, `files`: find a file, and parse it into a plain document.
2. `resolving`: pick the system, and merge rosters, settings and `like` into one document.
3. `reading`: read the document into the classes that declare its keys.
4. `building`: build the rows of the start state, and then plan the players.
5. `casts`: where copies vary, build a start state for each set of values, when it is needed.
"""
