package benchmark;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import javax.imageio.ImageIO;

/** A Maven project with a copy of the PNG files of a sprite set. */
record Game(String name, Path folder, List<Path> sprites) {

    /** With its padding, it fills a page of the benchmark. */
    private static final int WIDEST_SPRITE = 2046;

    static Game copyOf(Path set, String name, Path folder) throws IOException {
        return copyOf(set, name, folder, ".png");
    }

    static Game copyOf(Path set, String name, Path folder, String ending) throws IOException {
        Game game = empty(name, folder);
        for (Path sprite : Commands.files(set, ending)) {
            Files.copy(sprite, game.add(set.relativize(sprite).toString()));
        }
        return game;
    }

    static Game empty(String name, Path folder) throws IOException {
        Commands.delete(folder);
        try (InputStream pom = Game.class.getResourceAsStream("/game-pom.xml")) {
            Files.copy(pom, Files.createDirectories(folder).resolve("pom.xml"));
        }
        return new Game(name, folder, new ArrayList<>());
    }

    Path add(String path) throws IOException {
        Path sprite = spriteFolder().resolve(path);
        Files.createDirectories(sprite.getParent());
        sprites.add(sprite);
        return sprite;
    }

    /** Every tenth file. */
    Game tenth(Path copyFolder) throws IOException {
        Game part = empty("a tenth of " + name, copyFolder);
        for (int index = 0; index < sprites.size(); index += 10) {
            Files.copy(
                    sprites.get(index),
                    part.add(spriteFolder().relativize(sprites.get(index)).toString()));
        }
        return part;
    }

    /** Ten copies, each tinted differently so that none merges with another. */
    Game tenfold(Path copyFolder) throws IOException {
        Game copies = empty(name + " x10", copyFolder);
        ImageIO.setUseCache(false);
        for (Path sprite : sprites) {
            BufferedImage image = ImageIO.read(sprite.toFile());
            for (int copy = 0; copy < 10; copy++) {
                int tint = copy * 0x030507;
                Path file = copies.add("tint" + copy + "/" + spriteFolder().relativize(sprite));
                ImageIO.write(
                        recoloured(image, pixel -> pixel >>> 24 == 0 ? pixel : pixel ^ tint), "png", file.toFile());
            }
        }
        return copies;
    }

    /** As {@link #saveRepainted}, with another sprite for each turn. */
    long repaint(int turn) throws IOException {
        Path sprite = sprites.get((int) ((sprites.size() / 2 + 7919L * turn) % sprites.size()));
        return saveRepainted(sprite, sprite, 1);
    }

    /** Saves a sprite with other colours and size, by rename as editors do, and returns the moment at which it was saved. */
    long saveRepainted(Path sprite, Path target, double factor) throws IOException {
        Path draft = folder.resolve("draft.png");
        BufferedImage image = recoloured(ImageIO.read(sprite.toFile()), pixel -> pixel ^ 0x102030);
        ImageIO.write(factor == 1 ? image : resized(image, factor), "png", draft.toFile());
        Files.createDirectories(target.getParent());
        long saved = System.nanoTime();
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        return saved;
    }

    private static BufferedImage resized(BufferedImage image, double factor) {
        int width = (int) Math.max(1, Math.min(WIDEST_SPRITE, Math.round(image.getWidth() * factor)));
        int height = (int) Math.max(1, Math.min(WIDEST_SPRITE, Math.round(image.getHeight() * factor)));
        BufferedImage result = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        result.createGraphics().drawImage(image, 0, 0, width, height, null);
        return result;
    }

    private static BufferedImage recoloured(BufferedImage image, IntUnaryOperator change) {
        int width = image.getWidth();
        int[] pixels = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = change.applyAsInt(pixels[i]);
        }
        BufferedImage result = new BufferedImage(width, image.getHeight(), BufferedImage.TYPE_INT_ARGB);
        result.setRGB(0, 0, width, image.getHeight(), pixels, 0, width);
        return result;
    }

    Path spriteFolder() {
        return folder.resolve("src/main/sprites");
    }

    Path classes() {
        return folder.resolve("target/classes");
    }

    Path log() {
        return folder.resolve("output.log");
    }

    /** Proves that the last command did the work that was to be timed. */
    void expectInLog(String text) throws IOException {
        String log = Files.readString(log());
        if (!log.contains(text)) {
            throw new IOException("Expected \"" + text + "\" in:\n" + log);
        }
    }

    void clean() throws IOException {
        Commands.delete(folder.resolve("target"));
    }

    ProcessBuilder maven(String jvmOptions, String goal, List<String> options) {
        List<String> command = new ArrayList<>(List.of("mvn", "-B", goal));
        command.addAll(options);
        ProcessBuilder maven = new ProcessBuilder(command).directory(folder.toFile());
        maven.environment().put("MAVEN_OPTS", jvmOptions);
        return maven;
    }

    List<Path> pages() throws IOException {
        return Files.readAllLines(classes().resolve("atlas.manifest")).stream()
                .filter(line -> line.startsWith("page\t"))
                .map(line -> classes().resolve(line.split("\t")[1]))
                .toList();
    }

    /** The pixels in all pages, by the manifest. */
    long pageArea() throws IOException {
        return Files.readAllLines(classes().resolve("atlas.manifest")).stream()
                .filter(line -> line.startsWith("page\t"))
                .map(line -> line.split("\t"))
                .mapToLong(fields -> Long.parseLong(fields[2].substring(2)) * Long.parseLong(fields[3].substring(2)))
                .sum();
    }
}
