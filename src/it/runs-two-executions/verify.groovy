import dev.spriteatlas.testing.Fixture

def game = new Fixture(basedir)
assert game.jar('target/runs-two-executions-1.jar').keySet() as List == ['gfx/ui.manifest', 'gfx/ui.png', 'world.manifest', 'world.png']
assert game.files('target/classes') == ['gfx/ui.manifest', 'gfx/ui.png', 'world.manifest', 'world.png']
// The property reached the execution that leaves padding open, and the POM won in the other.
assert game.text('target/classes/world.manifest').contains('sprite\ttree\tpage=0\tx=5\ty=5\t')
assert game.text('target/classes/gfx/ui.manifest').contains('sprite\tbutton\tpage=0\tx=2\ty=2\t')
assert game.log().findAll(/(?:Baked|Up to date) \S+(?=:)|Skipping/) == [
    'Baked target/classes/world.png', 'Baked target/classes/gfx/ui.png',
    'Baked target/classes/world.png', 'Up to date target/classes/gfx/ui.png',
    'Baked target/classes/gfx/ui.png',
    'Skipping', 'Skipping']
assert game.log().contains('atlas:bundle') && game.log().contains('Pixels of space on each side of each sprite.')
return true
