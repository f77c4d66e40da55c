package dev.spriteatlas.gradle;

import java.lang.reflect.Method;
import java.util.Map;
import java.util.TreeMap;
import org.gradle.api.provider.Property;

/** What the blocks {@code pack} and {@code assets} share. */
public abstract class JobSettings {
    /** The folder of the outputs among the game's resources, such as {@code gfx}. By default, their top. */
    public abstract Property<String> getInto();

    /** Each option's property or file collection, by the option's name. */
    Map<String, Object> options() {
        Class<?> generated = this instanceof PackSettings ? PackSettings.class : AssetsSettings.class;
        Map<String, Object> options = new TreeMap<>();
        for (Method getter : generated.getDeclaredMethods()) {
            String name = getter.getName().substring("get".length());
            try {
                options.put(Character.toLowerCase(name.charAt(0)) + name.substring(1), getter.invoke(this));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
        return options;
    }
}
