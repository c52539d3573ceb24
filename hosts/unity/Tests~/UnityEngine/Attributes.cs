using System;

namespace UnityEngine
{
    [AttributeUsage(AttributeTargets.Field)] public sealed class SerializeField : Attribute { }
    [AttributeUsage(AttributeTargets.Field)] public sealed class SerializeReference : Attribute { }
    [AttributeUsage(AttributeTargets.Class, Inherited = false)]
    public sealed class DisallowMultipleComponent
        : Attribute
    { }
    [AttributeUsage(AttributeTargets.Class)] public sealed class ExecuteAlways : Attribute { }

    public sealed class AddComponentMenu : Attribute
    {
        public AddComponentMenu(string menuName) { }
    }

    public class TooltipAttribute : Attribute
    {
        public readonly string tooltip;
        public TooltipAttribute(string tooltip) => this.tooltip = tooltip;
    }

    [AttributeUsage(AttributeTargets.Class)]
    public class DefaultExecutionOrder : Attribute
    {
        public DefaultExecutionOrder(int order) => this.order = order;
        public int order { get; }
    }

    [AttributeUsage(AttributeTargets.Class, AllowMultiple = true)]
    public sealed class RequireComponent : Attribute
    {
        public Type m_Type0, m_Type1;
        public RequireComponent(Type requiredComponent) => m_Type0 = requiredComponent;
        public RequireComponent(Type requiredComponent, Type requiredComponent2) =>
            (m_Type0, m_Type1) = (requiredComponent, requiredComponent2);
    }

    // Unity's types whose names the package must not take, or `using UnityEngine; using Meshwright;` would not compile.
    public sealed class Grid { }
    public sealed class Cloth { }
    public struct Plane { }
    public enum Space { World, Self }
    public class Motion { }
}
