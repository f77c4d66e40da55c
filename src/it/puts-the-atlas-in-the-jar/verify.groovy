import dev.spriteatlas.testing.Fixture
import dev.spriteatlas.testing.Folders

def game = new Fixture(basedir)
def jar = game.jar('target/puts-the-atlas-in-the-jar-1.jar')
assert jar.keySet() as List == ['atlas.manifest', 'atlas.png']
assert jar == Folders.hashes(game.path('target/classes'))
return true
