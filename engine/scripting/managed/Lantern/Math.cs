namespace Lantern;

/// <summary>Linear red, green, blue and opacity.</summary>
public record struct Color(float R, float G, float B, float A = 1)
{
    /// <summary>White.</summary>
    public Color() : this(1, 1, 1)
    {
    }
}

/// <summary>Scales, then rotates, then moves. <c>new Transform()</c> changes nothing, where <c>default</c> has no size.</summary>
public record struct Transform(Vector3 Location, Quaternion Rotation, Vector3 Scale)
{
    /// <summary>At the origin.</summary>
    public Transform() : this(Vector3.Zero)
    {
    }

    /// <summary>Only moved.</summary>
    public Transform(Vector3 location) : this(location, Quaternion.Identity)
    {
    }

    /// <summary>Not scaled.</summary>
    public Transform(Vector3 location, Quaternion rotation) : this(location, rotation, Vector3.One)
    {
    }

    /// <summary>Scales multiply axis by axis, so the result never shears.</summary>
    public static Transform operator *(Transform parent, Transform child) =>
        new(parent.TransformPoint(child.Location), parent.Rotation * child.Rotation, parent.Scale * child.Scale);

    /// <summary>From its own space to its parent's.</summary>
    public readonly Vector3 TransformPoint(Vector3 point) => Location + Vector3.Transform(Scale * point, Rotation);
}

/// <summary>Units are metres and seconds. Axes are right-handed.</summary>
public static class Space
{
    /// <summary>+Y.</summary>
    public static Vector3 Up => Vector3.UnitY;

    /// <summary>+X.</summary>
    public static Vector3 Right => Vector3.UnitX;

    /// <summary>-Z.</summary>
    public static Vector3 Forward => -Vector3.UnitZ;

    /// <summary>About X, Y and Z. Roll applies first and yaw last.</summary>
    public static Quaternion RotationFromDegrees(float pitch, float yaw, float roll) =>
        GameLibrary.RotationFromDegrees(new Vector3(pitch, yaw, roll));

    /// <summary>Pitch, yaw and roll.</summary>
    public static Vector3 RotationToDegrees(Quaternion rotation) => GameLibrary.RotationToDegrees(rotation);

    /// <summary>The rotation that points Forward along a direction, without roll.</summary>
    public static Quaternion LookRotation(Vector3 direction) => GameLibrary.LookRotation(direction);
}
