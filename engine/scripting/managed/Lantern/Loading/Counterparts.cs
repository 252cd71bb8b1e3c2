using System.Reflection;

namespace Lantern.Loading;

/// <summary>Finds the type or method in a new version of the scripts that stands for one in the old. Null if none does.</summary>
internal sealed class Counterparts(Assembly old, Assembly fresh)
{
    private const BindingFlags Declared =
        BindingFlags.Instance | BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

    private const string ClosurePrefix = "<>c__DisplayClass";
    private readonly Dictionary<Type, Type?> types = [];
    private readonly Dictionary<MethodInfo, MethodInfo?> methods = [];

    public Type? Find(Type type) => types.TryGetValue(type, out Type? known) ? known : types[type] = Search(type);

    public MethodInfo? Find(MethodInfo method) => methods.TryGetValue(method, out MethodInfo? known) ? known : methods[method] = Search(method);

    // A lambda is like <BeginPlay>b__5_0: the method that holds it, that method's place in its class, and its own place.
    private static string GetHolderName(MethodInfo method) => method.Name.StartsWith('<') ? method.Name[..method.Name.IndexOf('>')] : "";

    private static string GetStableName(MethodInfo method)
    {
        string name = method.Name;
        int lambda = name.IndexOf(">b__", StringComparison.Ordinal);
        if (lambda < 0)
            return name.Split('|')[0];
        return name[..lambda] + name[name.LastIndexOf('_')..];
    }

    private static string DescribeClosure(Type closure) =>
        closure.Name[closure.Name.LastIndexOf('_')..] + (closure.GetMethods(Declared) is [var first, ..]
            ? GetHolderName(first)
            : string.Join(' ', closure.GetFields(Declared).Select(each => each.Name)));

    // Lambdas are known only by their order, so with one more or less the wrong one might be taken.
    private static int CountLambdasBeside(MethodInfo method)
    {
        Type type = method.DeclaringType!;
        Type outer = type.Name.StartsWith('<') ? type.DeclaringType! : type;
        return outer.GetNestedTypes(Declared).Append(outer).SelectMany(each => each.GetMethods(Declared))
            .Count(each => each.Name.Contains(">b__", StringComparison.Ordinal) && GetHolderName(each) == GetHolderName(method));
    }

    private Type? Search(Type type)
    {
        if (type.IsArray)
            return type.IsSZArray ? Find(type.GetElementType()!)?.MakeArrayType() : Find(type.GetElementType()!)?.MakeArrayType(type.GetArrayRank());
        if (type.IsConstructedGenericType)
        {
            Type?[] arguments = [.. type.GenericTypeArguments.Select(Find)];
            return arguments.Contains(null) ? null : Find(type.GetGenericTypeDefinition())?.MakeGenericType(arguments!);
        }
        if (type.Assembly != old)
            return type.IsCollectible && type.Assembly != fresh && Scripts.IsScript(type) ? FindInLibrary(type) : type;
        // An iterator or async method that is under way has a place in code that has gone.
        if (type.Name.Contains(">d", StringComparison.Ordinal))
            return null;
        if (!type.Name.StartsWith(ClosurePrefix, StringComparison.Ordinal))
            return fresh.GetType(type.FullName!);
        return Find(type.DeclaringType!)?.GetNestedTypes(Declared)
            .Where(each => each.Name.StartsWith(ClosurePrefix, StringComparison.Ordinal) && DescribeClosure(each) == DescribeClosure(type))
            .ToList() is [var only] ? only : null;
    }

    private Type? FindInLibrary(Type type) =>
        System.Runtime.Loader.AssemblyLoadContext.GetLoadContext(fresh)!.LoadFromAssemblyName(type.Assembly.GetName()).GetType(type.FullName!);

    private MethodInfo? Search(MethodInfo method)
    {
        if (method.DeclaringType is null || Find(method.DeclaringType) is not { } holder)
            return null;
        if (holder == method.DeclaringType && !method.IsGenericMethod)
            return method;
        Type?[] parameters = [.. method.GetParameters().Select(each => Find(each.ParameterType))];
        MethodInfo? found = holder.GetMethods(Declared).Where(each => !each.IsGenericMethod && GetStableName(each) == GetStableName(method)
            && each.GetParameters().Select(parameter => parameter.ParameterType).SequenceEqual(parameters)).ToList() is [var only] ? only : null;
        bool isLambda = method.Name.Contains(">b__", StringComparison.Ordinal);
        return found is not null && isLambda && CountLambdasBeside(found) != CountLambdasBeside(method) ? null : found;
    }
}
