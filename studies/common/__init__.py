"""What every part of the site uses: commands, subprocesses, responses and notices."""
