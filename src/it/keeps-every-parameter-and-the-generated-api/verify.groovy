import dev.spriteatlas.testing.Fixture

def game = new Fixture(basedir)
assert game.files('target/classes/gfx') == ['game.astc.atlas', 'game.astc.ktx', 'game.atlas', 'game.bc3.atlas', 'game.bc3.ktx', 'game.bc7.atlas',
    'game.bc7.ktx', 'game.etc2.atlas', 'game.etc2.ktx', 'game.manifest', 'game.png']
assert game.text('target/classes/gfx/game.bc7.atlas').startsWith('game.bc7.ktx\n')
assert game.text('target/atlas/gfx/game.html').startsWith('<!DOCTYPE html>')
assert game.log().contains('The generated API works, with two words.')
assert game.log().contains('game.Main ended with exit status 3')
// The second build found both bundles up to date, and still attached them.
assert game.log().contains('Up to date target/music.bundle')
assert game.log().count('keeps-every-parameter-and-the-generated-api-1-music.atlas-bundle') == 1
assert !(game.log() =~ /WARN.*(unknown|\.java)/)
return true
