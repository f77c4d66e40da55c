import dev.spriteatlas.testing.Art
import dev.spriteatlas.testing.Fixture

def game = new Fixture(basedir)
game.write('art/tree.png', Art.noise(5, 5, 1))
game.write('art/pack.json', '{ pot: false, flattenPaths: true }'.bytes)
return true
