import dev.spriteatlas.graphics.geometry.Box
import dev.spriteatlas.testing.Art
import dev.spriteatlas.testing.Fixture
import dev.spriteatlas.testing.Folders

def game = new Fixture(basedir)
def sha256 = Folders.hashes(game.path('target/classes'))['atlas.png']
def body = """atlas\t1
page\tatlas.png\tw=64\th=64\tsha256=$sha256
sprite\tgem\tpage=0\tx=49\ty=1\tw=10\th=10
sprite\tkey\tpage=0\tx=1\ty=33\tw=10\th=10
sprite\trock\tpage=0\tx=23\ty=1\tw=24\th=10
sprite\ttree\tpage=0\tx=1\ty=1\tw=20\th=30
"""
long fnv1a = body.getBytes('UTF-8').inject(0x811C9DC5L) { hash, b -> ((hash ^ b) * 0x01000193L) & 0xFFFFFFFFL }
def hash = String.format('%08x', fnv1a)
assert game.text('target/classes/atlas.manifest') == body + "hash\t$hash\n"
Art.assertSame(game.atlas('target/classes', 'atlas').page(0).crop(new Box(23, 1, 24, 10)), Art.noise(24, 10, 'rock'.hashCode()), 'rock')

assert game.log() =~ /Baked target.classes.atlas.png: 4 sprites, 1 page \(64x64\), 31.8% occupied, hash $hash, \d+ ms/
assert game.log().contains('Up to date target/classes/atlas.png')
// Plugin validation lists each plugin that it has a complaint about.
assert !(game.log() =~ /WARN.*(spriteatlas|atlas-maven-plugin)|\* dev.spriteatlas/)
return true
