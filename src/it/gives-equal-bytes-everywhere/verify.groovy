import dev.spriteatlas.testing.Fixture
import dev.spriteatlas.testing.Folders

def game = new Fixture(basedir)
def plain = Folders.hashes(game.path('target/plain'))
['moved/and/shuffled', 'c-locale', 'turkish'].each { assert Folders.hashes(game.path("target/$it")) == plain }
assert game.text('target/c-locale/shelf.manifest').contains('frame\t\u65e5\u672c/\u5200_2\tms=1234\n')
// Golden values, which hold on every Maven, JDK and system. Only a change to packing or encoding may move them.
assert ['shelf', 'tight'].collect { game.atlas('target/plain', it).atlas.hash() } == ['b9d9b26f', '2b830c42']
return true
