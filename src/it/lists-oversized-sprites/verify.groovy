import dev.spriteatlas.testing.Fixture

def game = new Fixture(basedir)
assert game.log().contains('2 sprites are too large for a 64x4096 page (padding 1):')
assert game.log() =~ 'src/main/sprites/boss.png +100x20 needs 102x22'
assert game.log() =~ 'src/main/sprites/ui/bar.png +63x8 needs 65x10'
assert game.log().contains('Raise <width> to at least 102')
assert game.log() =~ 'src/main/sprites/cut.png +it is truncated'
assert !game.log().contains('\tat ')
assert game.files('target/classes').isEmpty()
return true
