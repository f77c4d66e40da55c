import dev.spriteatlas.testing.Art
import dev.spriteatlas.testing.Fixture
import dev.spriteatlas.testing.TestProject

def released = new TestProject(new File(basedir, 'released').toPath()).add('gem.png', Art.noise(14, 6, 1))
released.bake()
def game = new Fixture(basedir)
game.write('release/atlas.manifest', released.output('atlas.manifest').getBytes('UTF-8'))
game.write('src/main/sprites/gem.png', Art.noise(14, 6, 1))
game.write('src/main/sprites/door.png', Art.noise(14, 20, 2))
return true
