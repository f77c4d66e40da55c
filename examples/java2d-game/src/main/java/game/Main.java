package game;

import game.atlas.AssetFiles;
import game.atlas.Java2dSprites;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** A hero who walks along; the left and right keys set the direction. Save a sprite or level.txt, and it shows. */
public final class Main extends JPanel {
    private static final int TILE = 16;
    private static final int SCALE = 3;
    private static final int COLUMNS = 15;
    private static final int ROWS = 6;

    private final AssetFiles files = AssetFiles.fromBundle("game.bundle");
    private final Java2dSprites art = new Java2dSprites(files.atlas("atlas"));
    private final long started = System.currentTimeMillis();
    private List<String> level = List.of();
    private int heroX = 2 * TILE;
    private int heading = 1;

    private Main() {
        files.followText("level.txt", text -> level = text.lines().toList());
        setPreferredSize(new Dimension(COLUMNS * TILE * SCALE, ROWS * TILE * SCALE));
        setBackground(new Color(0x9BD4F5));
    }

    public static void main(String[] arguments) {
        SwingUtilities.invokeLater(() -> new Main().open());
    }

    private void open() {
        JFrame window = new JFrame("Java2D game");
        window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        window.add(this);
        window.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent key) {
                if (key.getKeyCode() == KeyEvent.VK_LEFT || key.getKeyCode() == KeyEvent.VK_RIGHT) {
                    heading = key.getKeyCode() == KeyEvent.VK_LEFT ? -1 : 1;
                }
            }
        });
        window.pack();
        window.setVisible(true);
        new Timer(33, tick -> step()).start();
    }

    private void step() {
        files.update();
        heroX = Math.floorMod(heroX + heading, COLUMNS * TILE);
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D canvas = (Graphics2D) graphics.create();
        canvas.scale(SCALE, SCALE);
        long time = System.currentTimeMillis() - started;
        for (int row = 0; row < level.size(); row++) {
            String line = level.get(row);
            for (int column = 0; column < line.length(); column++) {
                String sprite = switch (line.charAt(column)) {
                    case '#' -> Sprites.World.GROUND;
                    case 'T' -> Sprites.World.TREE;
                    case 'r' -> Sprites.World.ROCK;
                    case 'o' -> Sprites.COIN;
                    default -> null;
                };
                if (sprite != null) {
                    art.draw(canvas, sprite, time, column * TILE + TILE / 2, (row + 1) * TILE);
                }
            }
        }
        art.draw(canvas, Sprites.Hero.WALK, time, heroX, (ROWS - 1) * TILE, heading, 1);
        canvas.dispose();
    }
}
