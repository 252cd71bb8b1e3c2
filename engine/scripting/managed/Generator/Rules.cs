using Microsoft.CodeAnalysis;

namespace Lantern.Generator;

/// <summary>Checks the members of one type that carry the engine's attributes.</summary>
internal sealed class Rules(INamedTypeSymbol holder, SourceProductionContext context)
{
    private static readonly DiagnosticDescriptor Mistake =
        new("LN0001", "A wrong declaration", "{0}", "Lantern", DiagnosticSeverity.Error, isEnabledByDefault: true);

    private static readonly string[] Vectors = ["Vector2", "Vector3", "Vector4", "Quaternion"];

    /// <summary>Whether it is a right [Property] or [Replicated].</summary>
    public bool IsStored(IPropertySymbol property)
    {
        AttributeData? replicated = Find(property, "Replicated");
        if (replicated is null && Find(property, "Property") is null)
            return false;
        string? handler = replicated?.NamedArguments.FirstOrDefault(each => each.Key == "OnChange").Value.Value as string;
        return CheckHolder(property, needsWorld: replicated is not null)
            && Require(property is { IsPartialDefinition: true, IsStatic: false, IsIndexer: false, GetMethod: not null, SetMethod.IsInitOnly: false },
                property, $"declare it as 'partial {property.Type.Name} {property.Name} {{ get; set; }}', in a partial class: the engine holds its value")
            && CheckType(property.Type, property)
            && Require(handler is null || HasMethod(handler, []), property, $"{holder.Name} has no method '{handler}' that takes nothing");
    }

    /// <summary>Whether it is a right remote function. Ticks and plain functions are only checked.</summary>
    public bool IsRemote(IMethodSymbol method)
    {
        if (Find(method, "Tick") is not null && CheckHolder(method, needsWorld: true))
            Require(method is { IsStatic: false, IsGenericMethod: false, ReturnsVoid: true, Parameters: [{ Type.SpecialType: SpecialType.System_Single, RefKind: RefKind.None }] },
                method, "[Tick] must stand before a method like 'void Name(float dt)'");
        int targets = method.GetAttributes().Count(each => each.AttributeClass?.BaseType?.ToDisplayString() == "Lantern.RemoteAttribute");
        if (targets == 0 && Find(method, "Function") is null)
            return false;
        bool isCallable = CheckHolder(method, needsWorld: targets > 0)
            && Require(method is { IsStatic: false, IsGenericMethod: false } && holder.GetMembers(method.Name).Length == 1,
                method, $"{method.Name} is called by name, so it cannot be static, generic or overloaded")
            && method.Parameters.All(each => Require(each.RefKind == RefKind.None, each, "a parameter cannot be ref, in or out") && CheckType(each.Type, each))
            && (method.ReturnsVoid || CheckType(method.ReturnType, method));
        return isCallable && targets > 0
            && Require(targets == 1, method, "Server, Client and Multicast rule each other out")
            && Require(method is { IsPartialDefinition: true, PartialImplementationPart: null, ReturnsVoid: true },
                method, $"declare it as 'partial void {method.Name}(...);' with no body; the work goes in On{method.Name}")
            && Require(HasMethod("On" + method.Name, [.. method.Parameters.Select(each => each.Type)]),
                method, $"{method.Name} needs a method On{method.Name} with the same parameters, which runs when the call arrives");
    }

    private static AttributeData? Find(ISymbol member, string name) =>
        member.GetAttributes().FirstOrDefault(each => each.AttributeClass?.ToDisplayString() == $"Lantern.{name}Attribute");

    private static bool DerivesFrom(ITypeSymbol? type, string name) =>
        type is not null && ((type.Name == name && type.ContainingNamespace.Name == "Lantern") || DerivesFrom(type.BaseType, name));

    private bool Require(bool condition, ISymbol where, string problem)
    {
        if (!condition)
            context.ReportDiagnostic(Diagnostic.Create(Mistake, where.Locations[0], problem));
        return condition;
    }

    private bool CheckHolder(ISymbol member, bool needsWorld) =>
        Require(DerivesFrom(holder, "EngineObject") && !holder.IsGenericType, member,
            $"{holder.Name} must extend one of the engine's classes, and not be generic")
        && Require(!needsWorld || DerivesFrom(holder, "Actor") || DerivesFrom(holder, "ActorComponent"), member,
            "only an Actor or an ActorComponent can tick or replicate");

    private bool HasMethod(string name, ITypeSymbol[] parameters)
    {
        for (INamedTypeSymbol? type = holder; type is not null; type = type.BaseType)
        {
            if (type.GetMembers(name).OfType<IMethodSymbol>().Any(method => !method.IsStatic
                && method.Parameters.Select(each => each.Type).SequenceEqual(parameters, SymbolEqualityComparer.Default)))
                return true;
        }
        return false;
    }

    private bool CheckType(ITypeSymbol type, ISymbol user) =>
        Require(CanStore(type, 0), user, type is IArrayTypeSymbol || type.Name is "List" or "Dictionary"
            ? $"the engine would not see a change inside a '{type}'; use IReadOnlyList<T> or IReadOnlyDictionary<string, T>, and assign it whole"
            : $"the engine cannot hold a '{type}'; docs/scripting.md lists the types that it can");

    private static bool CanStore(ITypeSymbol type, int depth)
    {
        const int MaxDepth = 16;
        if (type is not INamedTypeSymbol named || depth > MaxDepth)
            return false;
        if (type.TypeKind is TypeKind.Enum or TypeKind.Error || type.SpecialType is SpecialType.System_Boolean or SpecialType.System_String
            or (>= SpecialType.System_SByte and <= SpecialType.System_UInt64) or SpecialType.System_Single or SpecialType.System_Double)
            return true;
        if (DerivesFrom(type, "EngineObject"))
            return !named.IsGenericType;
        return type.ContainingNamespace.ToDisplayString() switch
        {
            "System.Numerics" => Vectors.Contains(type.Name),
            "System.Collections.Generic" => named switch
            {
                { Name: "IReadOnlyList", TypeArguments: [var item] } => CanStore(item, depth + 1),
                { Name: "IReadOnlyDictionary", TypeArguments: [{ SpecialType: SpecialType.System_String }, var item] } => CanStore(item, depth + 1),
                _ => false,
            },
            _ when type.ContainingAssembly.Name == "Lantern" => type.IsValueType && type.Name is not ("TimerHandle" or "Event"),
            _ => type.IsValueType && !named.IsGenericType && type.DeclaringSyntaxReferences.Length > 0
                && type.GetMembers().OfType<IFieldSymbol>().All(field => field.IsStatic || CanStore(field.Type, depth + 1)),
        };
    }
}
