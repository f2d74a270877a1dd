from unorules._cli import main

main(prog_name="unorules")
