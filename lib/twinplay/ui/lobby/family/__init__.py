"""The screens behind the menu's Family: the table, the records, each person, and a tournament."""
