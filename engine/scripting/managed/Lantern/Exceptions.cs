namespace Lantern;

/// <summary>
/// The engine refused a call, as where C++ returns an error. Thrown from a hook that may refuse, such as PreLogin, it
/// is the refusal and its reason.
/// </summary>
public sealed class EngineException(string message) : Exception(message);

/// <summary>An object was used after it was destroyed. IsAlive tells beforehand.</summary>
public sealed class ObjectDestroyedException(string message) : InvalidOperationException(message);
