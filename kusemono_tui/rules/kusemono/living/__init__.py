"""What the living hive adds. In the classic hive all of it is there, and has nothing to do.

`ground`, `relics` and `assassins` are tables. The rules ask `knacks` how a rule bends, and tell
`effects`, `underfoot` and `muster` what has happened.
"""
