"""Turns people's files into questions and word lists.

    bytes → a format's reader → a table of cells → proposed layouts → one layout, or a doubt → checked rows

`formats` makes the tables. `quiz.reading` and `words.reading` take them from there, and are where to start reading.
What goes wrong is a type in `findings`, which `messages` puts into words. Every word that is looked for in a file, in
any language, is in `vocabulary.toml`.

A *heading* names a column, and a *header* is the row that holds the headings. A *title* stands over some rows.
A *label* is a choice's letter or number. A *key* names the right choice, and a *mark* is a star or a style on it.
"""
