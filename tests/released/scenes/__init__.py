"""Scenes that 0.2.0 played once, and that today's program plays in every test run. Each takes a stage and its notes.

After a change to a scene, make the notes again: see `tests/released/make`.
"""

from tests.released.scenes import crashes, frames, scripts

SCENES = (
    frames.an_evening,
    frames.a_chop_out_of_turn,
    crashes.a_crashed_game,
    crashes.a_crash_at_the_result,
    crashes.a_crashed_lobby,
    crashes.a_table_half_handed_over,
    scripts.the_api,
    scripts.replay_and_hint,
    scripts.custom_bots,
    scripts.the_list_of_tables,
    scripts.exit_statuses,
)
