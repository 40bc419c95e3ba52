#pragma once

#include <array>
#include <cstdint>

// Each operation, with the change that it makes to the height of the operand stack. One that names
// a `count` takes that many more. Comments show the stack before and after, top last, then the
// fields of the Instruction that it reads.
// clang-format off
#define TICKWISE_OPERATIONS(X) \
  /* Constants and the stack. */ \
  X(Undefined, +1) \
  X(Null, +1) \
  X(Hole, +1) \
  X(Boolean, +1)             /* flag */ \
  X(Number, +1)              /* number */ \
  X(String, +1)              /* name */ \
  X(BigInt, +1)              /* name */ \
  X(Pop, -1) \
  X(Pick, +1)                /* copies the value that lies `at.slot` below the top */ \
  X(Bury, 0)                 /* moves the top under `at.slot` others */ \
  /* Variables. */ \
  X(LoadLocal, +1)           /* at.slot */ \
  X(StoreLocal, -1)          /* at.slot */ \
  X(UpdateLocal, 0)          /* at.slot; flag: Unary */ \
  X(LoadCaptured, +1)        /* variable, `count` environments up */ \
  X(StoreCaptured, -1) \
  X(InitializeCaptured, -1) \
  X(BindThis, -1) \
  X(LoadGlobal, +1)          /* name; flag: undefined if there is none */ \
  X(StoreGlobal, -1)         /* name; flag: whether it is strict code */ \
  X(DeclareGlobal, 0)        /* name */ \
  X(LoadGlobalObject, +1) \
  X(LoadThis, +1) \
  X(LoadNewTarget, +1) \
  X(LoadCallee, +1) \
  X(PushEnvironment, 0)      /* at.slot: its size */ \
  X(PopEnvironment, 0) \
  X(CopyEnvironment, 0) \
  /* Control. Jumps go by at.distance. */ \
  X(Jump, 0) \
  X(JumpIfTrue, -1) \
  X(JumpIfFalse, -1) \
  X(JumpIfDefined, -1) \
  X(JumpUnlessNullish, -1) \
  X(ShortCircuit, 0)         /* if the top is nullish, drops `at.slot` values and jumps */ \
  X(JumpUnlessWaited, 0)     /* unless a busy wait has just ended */ \
  X(Loop, 0)                 /* at.slot: the first that does not outlast a round */ \
  X(EnterCleanup, 0)         /* jumps with an empty stack, noting the way back in at.slot */ \
  X(LeaveCleanup, 0)         /* at.slot */ \
  X(Throw, -1) \
  X(Fail, 0)                 /* flag: Fault; variable */ \
  /* Functions. */ \
  X(Closure, +1)             /* code */ \
  X(NameFunction, 0)         /* key function -> key function */ \
  X(MapArguments, 0)         /* arguments -> arguments; node: Function */ \
  X(Call, 0)                 /* [this] callee arguments... -> result; count, flag, node */ \
  X(Construct, 0)            /* [new.target] callee arguments... -> result; count, flag, node */ \
  X(Return, -1) \
  X(Await, 0) \
  X(Yield, 0)                /* jumps when resumed with Next, and goes straight on with Return */ \
  X(AwaitFirstResumption, 0) \
  /* Operators. */ \
  X(Arithmetic, -1)          /* flag: Arithmetic */ \
  X(Unary, 0)                /* flag: Unary */ \
  X(Compare, -1)             /* flag: Relation; at.slot: BusyWait */ \
  X(StrictEqual, -1) \
  X(LooseEqual, -1) \
  X(Not, 0) \
  X(TypeOf, 0) \
  X(In, -1) \
  X(InstanceOf, -1) \
  X(ToNumeric, 0) \
  X(ToKey, 0) \
  X(AppendText, -1)          /* string value -> string */ \
  X(MarkVarying, 0) \
  X(CountUp, -1)             /* counter bound -> where `++` takes it; flag: whether past the bound */ \
  /* Properties. */ \
  X(GetNamed, 0)             /* object -> value; name */ \
  X(GetMethod, +1)           /* object -> object value; name */ \
  X(SetNamed, -2)            /* object value -> ; name */ \
  X(GetKeyed, -1)            /* object key -> value */ \
  X(SetKeyed, -3) \
  X(GetPrivate, -1)          /* object symbol -> value */ \
  X(SetPrivate, -3) \
  X(HasPrivate, -1)          /* symbol object -> boolean */ \
  X(GetSuper, -2)            /* this method key -> value */ \
  X(SetSuper, -4) \
  X(Delete, -1)              /* object key -> boolean */ \
  /* Literals. */ \
  X(NewArray, +1)            /* count */ \
  X(Append, -1)              /* array value -> array */ \
  X(AppendRest, -1)          /* array iteration -> array */ \
  X(NewObject, +1) \
  X(DefineNamed, -1)         /* object value -> object; name */ \
  X(DefineKeyed, -2)         /* object key value -> object */ \
  X(DefineMethod, -2)        /* object key function -> object; node: Property */ \
  X(SetPrototype, -1)        /* object prototype -> object */ \
  X(CopyProperties, -2)      /* object source excluded-keys -> object */ \
  X(CheckDestructurable, 0)  /* source -> source; site */ \
  X(RegExp, +1)              /* node */ \
  X(TemplateObject, +1)      /* node */ \
  /* Classes. */ \
  X(NewPrivateName, +1)      /* name */ \
  X(NewClass, +1)            /* parent-or-hole -> constructor prototype; code */ \
  X(DefineElement, -2)       /* constructor prototype key function -> the first two; */ \
                             /* node: Property; flag: the key names a field's value */ \
  X(InitializeStatics, 0)    /* constructor -> constructor */ \
  X(InitializeInstance, -1)  /* constructor object -> object */ \
  X(SuperConstructor, +1)    /* constructor new.target -> the same, and its parent */ \
  X(DerivedResult, 0)        /* what the body returned -> what `new` gives; variable: this */ \
  /* Iteration. The state is an internal value, which the later operations find in at.slot. */ \
  X(BeginIteration, 0)       /* iterable -> iteration; flag: IterationUse; node or null */ \
  X(Step, +1)                /* -> item, or undefined and a jump at the end */ \
  X(Skip, 0)                 /* a step that does not read the item */ \
  X(CallNext, +1)            /* -> result */ \
  X(UnpackItem, 0)           /* result -> value, or result and a jump at the end */ \
  X(CallReturn, +1)          /* -> result, or undefined and a jump if there is nothing to close */ \
  X(CheckResult, 0)          /* result -> result */ \
  X(BeginKeys, 0)            /* object -> enumeration */ \
  X(NextKey, +1)             /* -> key, or undefined and a jump at the end */ \
  /* `yield*`. The iteration remembers how the generator was resumed. */ \
  X(Delegate, 0)             /* received -> result, or a jump if the method is missing */ \
  X(UnpackResult, 0)         /* result -> value, with a jump at the end */ \
  X(UnpackLastResult, 0)     /* result -> result, or value and a jump at the end */ \
  X(LegacyAwait, 0)          /* an Await that newer engines leave out */ \
  X(ModernAwait, 0)          /* an Await that V8 6 leaves out */ \
  X(EndAsyncGenerator, +1)   /* -> what running off the end returns */ \
  X(YieldDelegated, 0) \
  X(AwaitDelegated, 0)       /* a rejection becomes a resumption with Throw */ \
  X(JumpUnlessReturning, 0) \
  X(EndRound, 0)             /* flag: whether by `continue`, which V8 6 remembers */ \
  /* `using`. The resources are an internal value, which the later operations find in at.slot. */ \
  X(NewResources, +1) \
  X(AddResource, 0)          /* value -> value; flag: Disposal; count: 1 if only V8 does */ \
  X(NoteFailure, -1)         /* exception -> */ \
  X(Dispose, +1)             /* -> what to await, or a hole and a jump at the end */ \
  /* Programs. */ \
  X(RequireSyntax, 0)        /* flag: the Change that the syntax needs */ \
  X(ImportCall, -1)          /* specifier options -> promise; script */ \
  X(ImportMeta, +1)          /* script */
// clang-format on

namespace tickwise::interpreter {

#define TICKWISE_NAME(name, effect) name,
enum class Op : std::uint8_t { TICKWISE_OPERATIONS(TICKWISE_NAME) };
#undef TICKWISE_NAME

#define TICKWISE_EFFECT(name, effect) (effect),
inline constexpr std::array kStackEffects{TICKWISE_OPERATIONS(TICKWISE_EFFECT)};
#undef TICKWISE_EFFECT

}  // namespace tickwise::interpreter
