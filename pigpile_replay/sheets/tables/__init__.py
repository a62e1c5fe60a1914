"""Tables of scores, in any layout.

A table is read in stages, which `table.py` runs in this order:

1. `blocks` sorts the rows under their headers, with the help of `captions` and `headers`.
2. `roles` says what each column holds, and `row_kinds` what each row is. The result is a `Layout`.
3. `lines` gives each round or game as a `Line` of names and pigs. `margins` adds its date, game and round.
4. `grouping` finds where each game begins, and `games` who played and what they won.
5. `logs` puts each game through the engine.

Between the stages, `column_doubts`, `absences`, `places`, `repeats`, `parts`, `totals` and `winners` ask about what is
in doubt. `attempts` is the way in, and has `side_by_side` and `written_out` turn other shapes into plain tables.
`bgstats` goes straight to stage 5. All of them go by the words in `labels` and by `scoring`.
"""
