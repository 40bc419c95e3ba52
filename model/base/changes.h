#pragma once

#include <cstddef>
#include <cstdint>

namespace tickwise {

// What a version of V8 or Node added to its library, or changed there. The table of switches, in
// model/profiles/switches.cpp, dates each and says what it is.
enum class Change : std::uint8_t {
  None,  // every version has this
  Es2019Syntax,
  Es2021Syntax,
  Es2022Syntax,
  UsingSyntax,
  Es2019Library,
  Es2021Library,
  Es2022Library,
  FindLast,
  Es2023Library,
  Es2024Library,
  Es2025Library,
  Es2026Library,
  JsonErrorGivesReason,
  JsonErrorGivesLine,
  ReviverGetsContext,
  TinySort,
  Node12Additions,
  Node14Additions,
  Node15Additions,
  Node16Additions,
  Node18Additions,
  Node20Additions,
  Node22Additions,
  Node24Additions,
  Node25Additions,
  Node18Messages,
  Node20Messages,
  LogLeavesStringsBare,
  AssertHeadingStandsAlone,
  SymbolKeysPrintBare,
  ProxiesPrintMarked,
  ByteLengthsPrintHidden,
  ContextFrames,
  CodeLeavesErrorName,
  ErrorsOwnToString,
  ErrorsHaveClasses,
  RejectionWarningAdvises,
  AssertTakesNan,
  NowChecksReceiver,
  PassiveListenersCannotCancel,
  DispatchClearsTarget,
  EmitterKeepsShape,
  EmitterKeepsOwnLimit,
  ModuleNeedsNoExitListener,
  LastRemovalIsReported,
  ListenerCountTakesListener,
  EmitDoesNotCopyListeners,
  EmitIgnoresOwnApply,
  ProcessWatchesListenersTwice,
  ProcessWatchesListenersOnce,
  MessageEventLoadsLazily,
  ExitKeepsAnnouncedCode,
  ExitTakesUndefined,
  SchedulerPassesOptions,
  WriteCallbackGetsNull,
  ConsoleListensOnce,
  ClearImmediateChecks,
  PromisifyWarnsOfPromise,
  CallbackifyRenames,
  ModuleRejectsBeforeImporters,
};

inline constexpr std::size_t kMostChanges = 128;

}  // namespace tickwise
