from ivgweb.cli import main

main()
