from setterkit.cli import main

main()
