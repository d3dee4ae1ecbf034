"""asyncio glue: runs a table or joins one, over a link, and gives bots their turns."""
