% Chooses the mechanics. The facts come from generator/mechanics/asp and hold only numbers and fixed words.
%
% Every candidate atom has a number I, and is one of
%   test(I,Frame,K,Who,P,Op,V)   a precondition, K rounds back; Who is self, foe, block, a kind or an entity
%   after(I,K,M,Op)              Performed(M) as a precondition, K rounds back
%   change(I,K,Who,P,V)          a relative effect at time K
%   set(I,K,Who,P,V)             an absolute effect
%   call(I,K,M)                  Performed(M) as an effect
% Mechanics fill numbered slots. given(M,I) is an atom that slot M starts with, and offered(I) one that any
% slot may take unless it is kept(M). The answer is has(M,I).

precondition(I) :- test(I,_,_,_,_,_,_).
precondition(I) :- after(I,_,_,_).
writes(I,K,Who,P) :- change(I,K,Who,P,_).
writes(I,K,Who,P) :- set(I,K,Who,P,_).
effect(I) :- writes(I,_,_,_).
effect(I) :- call(I,_,_).

open(M) :- slot(M), not kept(M).
used(M) :- kept(M).
has(M,I) :- kept(M), given(M,I).
{ used(M) } :- open(M).

% requirements.lp bans some atoms outright, which keeps them out of the ground program.
available(M,I) :- open(M), offered(I), not banned(I).
available(M,I) :- open(M), given(M,I), not banned(I).
{ has(M,I) : available(M,I), precondition(I) } Most :- used(M), room(M,Most,_), open(M).
1 { has(M,I) : available(M,I), effect(I) } Most :- used(M), room(M,_,Most), open(M).

:- has(_,I), after(I,_,M,_), not used(M).
:- has(_,I), call(I,_,M), not used(M).

% A mechanic has at most one target that the actor chooses.
names(M,Who) :- has(M,I), test(I,_,_,Who,_,_,_).
names(M,Who) :- has(M,I), writes(I,_,Who,_).
:- slot(M), 2 { names(M,Who) : chosen(Who) }.

% owner(M,O) is -1 for a mechanic of every agent. The facts give it for the slots that are not fresh.
{ owner(M,O) : side(_,O) } 1 :- owners, fresh(M), used(M).
owned(M) :- owner(M,O), side(_,O).
excludes(M,A) :- fresh(M), owner(M,O), side(A,Other), O != Other.
ownerOf(M,O) :- owner(M,O).
ownerOf(M,-1) :- fresh(M), not owned(M).
ownedApart(M,N) :- ownerOf(M,O), ownerOf(N,P), O != P, M != N.

% One effect for each value and time.
:- writes(_,K,Who,P), slot(M), 2 { has(M,I) : writes(I,K,Who,P) }.

% No contradictory preconditions: some reading must pass all of a mechanic's tests of one value.
subject(Frame,K,Who,P) :- test(_,Frame,K,Who,P,_,_).
reading(Frame,K,Who,P,V-1..V+1) :- test(_,Frame,K,Who,P,_,V).
excludes(M,Frame,K,Who,P,R) :- has(M,I), test(I,Frame,K,Who,P,Op,V), reading(Frame,K,Who,P,R), not holds(R,Op,V).
:- slot(M), subject(Frame,K,Who,P), excludes(M,Frame,K,Who,P,R) : reading(Frame,K,Who,P,R).
:- has(M,I), has(M,J), after(I,K,N,eq), after(J,K,N,ne).

compared(R,Op,V) :- test(_,Frame,K,Who,P,Op,V), reading(Frame,K,Who,P,R).
holds(R,eq,V) :- compared(R,eq,V), R = V.
holds(R,ne,V) :- compared(R,ne,V), R != V.
holds(R,lt,V) :- compared(R,lt,V), R < V.
holds(R,gt,V) :- compared(R,gt,V), R > V.

% No two equal mechanics.
differ(M,N) :- has(M,I), not has(N,I), slot(N), M < N.
differ(M,N) :- has(N,I), not has(M,I), slot(M), M < N.
:- used(M), used(N), M < N, not differ(M,N), not ownedApart(M,N).

% Empty slots are interchangeable, so they fill from the front and, where their order means nothing,
% in the order of their first effects on a value.
:- fresh(M), fresh(M+1), used(M+1), not used(M).
effectBy(M,I) :- sorted, fresh(M), has(M,I), writes(I,_,_,_).
effectBy(M,I+1) :- effectBy(M,I), writes(I+1,_,_,_).
:- effectBy(M+1,I), fresh(M), not effectBy(M,I).

% The simulator has rejected the answer K, which has N atoms.
larger(N) :- refutation(_,N), N+1 { has(M,I) }.
:- refutation(K,N), not larger(N), has(M,I) : refutedAtom(K,M,I); ownerOf(M,O) : refutedOwner(K,M,O).

% A next-best answer may not contain the structure of an earlier answer K, whose mechanic J has the features F.
hasFeature(M,F) :- has(M,I), feature(I,F).
contains(K,J) :- earlier(K,J), used(M), hasFeature(M,F) : earlierFeature(K,J,F).
:- earlier(K), contains(K,J) : earlier(K,J).

% The objectives: objective(Name,Priority,Weight).
references(Who) :- names(_,Who).

cost(Pr,W,mechanics(M)) :- used(M), objective(mechanics,Pr,W).
cost(Pr,W,atoms(M,I)) :- has(M,I), objective(atoms,Pr,W).
cost(Pr,W,references(Who)) :- references(Who), objective(references,Pr,W).
cost(Pr,W*C,added(M,I)) :- has(M,I), not given(M,I), addCost(C), objective(edits,Pr,W).
cost(Pr,W*C,removed(M,I)) :- given(M,I), not has(M,I), removeCost(C), objective(edits,Pr,W).

#minimize { W@Pr,Key : cost(Pr,W,Key) }.

% The costs must be lexicographically below each toBeat(Priority,Total). clingo's own option for this can wrongly
% report that there is no answer, when the bound at a lower priority cannot be met.
below(Pr) :- toBeat(Pr,Total), #sum { W,Key : cost(Pr,W,Key) } < Total.
above(Pr) :- toBeat(Pr,Total), #sum { W,Key : cost(Pr,W,Key) } > Total.
:- above(Pr), not below(Higher) : toBeat(Higher,_), Higher > Pr.
:- toBeat(_,_), not below(_).

% So that every answer reports a cost at every priority.
#minimize { 1@Pr,constant : priority(Pr) }.

#show used/1.
#show has/2.
#show ownerOf/2.
#project has/2.
#project ownerOf/2.
