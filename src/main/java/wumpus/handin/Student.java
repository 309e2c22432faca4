package wumpus.handin;

/**
 * Who handed some work in.
 *
 * @param id the course system's, or else the name of the student's folder
 */
public record Student(String name, String id, boolean late) {
    /** Returns a student who is known only by a name. */
    public static Student named(String name) {
        return new Student(name, name, false);
    }
}
