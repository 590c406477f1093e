"""Where puzzles come from: arguments, files, folders, lists, tables, workbooks and short links."""
