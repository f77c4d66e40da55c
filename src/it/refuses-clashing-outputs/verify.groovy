import dev.spriteatlas.testing.Fixture

def game = new Fixture(basedir)
assert game.log() =~ 'target/classes/atlas.png +is also written by the execution second'
assert game.log() =~ 'target/classes/ui.png +would be overwritten by the resource src/main/resources/ui.png'
assert game.files('target/classes').isEmpty()
return true
