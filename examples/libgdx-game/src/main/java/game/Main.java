package game;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;

/** Opens the game in a desktop window. */
public final class Main {
    private static final int SCALE = 3;

    private Main() {}

    public static void main(String[] arguments) {
        // On macOS, the game would otherwise need -XstartOnFirstThread.
        Lwjgl3ApplicationConfiguration.useGlfwAsync();
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setTitle("Meadow");
        window.setWindowedMode(SCALE * World.WIDTH, SCALE * World.HEIGHT);
        window.setResizable(false);
        window.setForegroundFPS(60);
        new Lwjgl3Application(new Meadow(), window);
    }
}
